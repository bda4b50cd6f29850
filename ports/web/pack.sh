#!/bin/sh
# The browser build, as a zip to unpack on any web server.
. tools/dist/stage.sh

flags=
make_in_build web
cp -R build/web "$stage/handhold"
put_licences "$stage/handhold/licenses" web
pack_zip "handhold-$version-web.zip"
