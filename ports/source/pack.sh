#!/bin/sh
# The source tarball.
. tools/dist/stage.sh

name=handhold-$version
mkdir "$stage/$name"
cp -R .ci .clang-format .clang-tidy .flake8 .gitignore LICENSE Makefile README.md \
    data docs ports src tests tools "$stage/$name"
find "$stage" \( -name __pycache__ -o -name .mypy_cache \) -prune -exec rm -r {} +
settle_stage
tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner -czf "dist/$name.tar.gz" "$name"
packed "$name.tar.gz"
