#!/bin/sh
# Sets the medal times on a level's card from its runs. Usage: medals.sh SIMULATOR LEVEL
set -eu
sim=$1
level=$2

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

gold=$(seconds "data/runs/gold/$level.run" 100)
if [ -f "tools/levels/lines/$level-stars.route" ]; then
    silver=$(seconds "data/runs/$level.run" 130)
    bronze=$(seconds "data/runs/stars/$level.run" 200)
else
    silver=$(seconds "data/runs/$level.run" 150)
    bronze=$(seconds "data/runs/$level.run" 300)
fi
sed -i -e "s/^gold = .*/gold = $gold/" -e "s/^silver = .*/silver = $silver/" \
    -e "s/^bronze = .*/bronze = $bronze/" "data/cards/$level.ini"
