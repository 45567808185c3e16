#!/bin/sh
# Cuts Barlow down to the characters that the game writes, into web/base/fonts/. It needs pyftsubset, which is in
# Debian's fonttools. Barlow's licence allows this, and reserves no name.
set -e
cd "$(dirname "$0")/.."

# ASCII, the no-break space, ° ± ² ·, accented letters, the en dash, curly quotes, the ellipsis and the minus sign.
CHARACTERS=20-7E,A0,B0-B2,B7,C0-FF,2013,2018,2019,201C,201D,2026,2212

subset() {
  pyftsubset "node_modules/@fontsource/$1/files/$1-latin-$2-normal.woff2" --unicodes=$CHARACTERS \
    --layout-features=kern,tnum --no-hinting --name-IDs='*' --flavor=woff2 --output-file="web/base/fonts/$1-$2.woff2"
}

subset barlow 500
subset barlow 700
subset barlow-condensed 700
