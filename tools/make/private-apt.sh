# shellcheck shell=sh
# apt with a private state folder, which needs no root and changes nothing on the host.

private_apt() {
    apt-get -qq -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache" \
        -o "Dir::State::Status=$PWD/apt/status" -o "Dir::Etc::SourceList=$PWD/apt/sources.list" \
        -o "Dir::Etc::SourceParts=$PWD/apt/none" -o "APT::Sandbox::User=$(id -un)" "$@"
}

# start_private_apt deb|deb-src: in ./apt, on the archives that the host takes our libraries from.
start_private_apt() {
    mkdir -p apt/lists/partial apt/cache/archives/partial apt/none
    touch apt/status
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(FILENAME) $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        while read -r index archive; do
            if /usr/lib/apt/apt-helper cat-file "$index" 2>/dev/null |
                grep -qxE 'Package: (libfixmath|libminini)-dev'; then
                echo "$1 $archive"
            fi
        done | sort -u >apt/sources.list
    if [ ! -s apt/sources.list ]; then
        echo "$0: apt lists neither libfixmath nor minIni; run 'apt-get update' first" >&2
        exit 1
    fi
}
