groups:
  - name: second-wind
    rules:
      - alert: SecondWindDown
        expr: up{job="second-wind"} == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The game does not answer, or refuses the telemetry token."

      - alert: SecondWindPartDown
        expr: second_wind_up == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The game's {{ $labels.part }} does not answer, so its metrics are missing."

      - alert: SecondWindActionsFailing
        expr: >-
          sum without (outcome) (rate(second_wind_actions_total{outcome="failed"}[10m]))
          / sum without (outcome) (rate(second_wind_actions_total[10m])) > 0.01
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "{{ $value | humanizePercentage }} of players' actions are failing."

      - alert: SecondWindFaults
        expr: increase(second_wind_faults_total[15m]) > 10
        labels:
          severity: warning
        annotations:
          summary: "The Worker has logged more than ten faults in 15 minutes."

      - alert: SecondWindLogsUndelivered
        expr: second_wind_oldest_undelivered_log_seconds > 120
        labels:
          severity: warning
        annotations:
          summary: "D1 has refused a run log for {{ $value | humanizeDuration }}. Play goes on, but the figures are behind."

      - alert: SecondWindD1NearlyFull
        expr: second_wind_d1_size_bytes / second_wind_d1_limit_bytes > 0.9
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "D1 is {{ $value | humanizePercentage }} full. Lower TELEMETRY_MOST_MB."

      - alert: SecondWindTomorrowNotDealt
        expr: second_wind_tomorrow_dealt == 0
        for: 2h
        labels:
          severity: critical
        annotations:
          summary: "The hourly job has not dealt tomorrow's {{ $labels.mode }}, which opens at 10:00 UTC."
