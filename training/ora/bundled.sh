#!/usr/bin/env bash
# Makes Ora's four sets of weights again, in about 80 minutes on one core.
set -euo pipefail
cd "$(dirname "$0")/../.."

python -m training.ora table france
python -m training.ora table ireland

# A solo net first finds a good plan from the set-up, and then learns to play after other openings.
python -m training.ora solo france --games 300000 --seed 1
python -m training.ora solo ireland
for country in france ireland; do
    weights="solver/ora/codec/solo-$country.npz"
    python -m training.ora solo "$country" --start "$weights" --stray --games 150000 --rate 1e-3
done
