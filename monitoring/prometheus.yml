# Put the game's host in `targets`, and its TELEMETRY_TOKEN in the file `telemetry-token` beside this one.
global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: second-wind
    scheme: https
    metrics_path: /api/v1/telemetry/metrics
    authorization:
      credentials_file: telemetry-token
    static_configs:
      - targets: ["game.example"]
