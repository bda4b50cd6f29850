#!/bin/sh
# Sets the medal times on a trial's card from its three runs. Usage: medals.sh SIMULATOR TRIAL
set -eu
sim=$1
trial=$2

# seconds RUN PERCENT: that share of the run's time, rounded up
seconds() {
    line=$("$sim" --replay "$1")
    case $line in
    *' finished=1 '*) ;;
    *) echo "$1: the run does not finish" >&2 && exit 1 ;;
    esac
    ticks=${line%% *}
    echo $(((${ticks#ticks=} * $2 + 5999) / 6000))
}

gold=$(seconds "data/runs/gold/$trial.run" 100)
silver=$(seconds "data/runs/$trial.run" 130)
bronze=$(seconds "data/runs/stars/$trial.run" 200)
sed -i -e "s/^gold = .*/gold = $gold/" -e "s/^silver = .*/silver = $silver/" \
    -e "s/^bronze = .*/bronze = $bronze/" "data/cards/$trial.ini"
