# shellcheck shell=bash
# The section of bench/run that races this build against release 1.0.
: "${work:?}" "${here:?}" "${build:?}"
release_commit=5ea5dd9
release_build=$build/release-1.0

# Prints the folder that holds the release's source.
release_source() {
    local source=${RELEASE:-$release_build/source} trouble="RELEASE='${RELEASE-}' is not that"
    if [[ -z ${RELEASE-} && ! -d $source ]]; then
        trouble="git has no commit $release_commit here"
        if git -C "$here/.." archive -o "$work/release.tar" "$release_commit" 2>/dev/null; then
            mkdir -p "$source"
            tar -xf "$work/release.tar" -C "$source"
        fi
    fi
    if ! grep -qs 'define MS_VERSION "1\.0\.' "$source/include/matchstick.h"; then
        echo "bench/run: the section 'release' needs the source of release 1.0, and $trouble;" \
            "use a full clone, or set RELEASE to a folder with that source" >&2
        return 1
    fi
    (cd "$source" && pwd)
}

# Puts its programs on the path, each with -1.0 after its name.
build_release() {
    local source
    source=$(release_source)
    if ! { cmake -S "$here/release" -B "$release_build" -DRELEASE="$source" &&
        cmake --build "$release_build" --parallel "$(nproc)" --target matchstick lone_terms; } \
        &>"$work/release.log"; then
        cat "$work/release.log" >&2
        echo "bench/run: release 1.0 does not build from '$source'" >&2
        return 1
    fi
    mkdir -p "$work/bin"
    ln -sf "$release_build/programs/matchstick" "$work/bin/matchstick-1.0"
    ln -sf "$release_build/lone_terms" "$work/bin/lone_terms-1.0"
    PATH=$work/bin:$PATH
}

# [runs=3] against_release LABEL INPUT PROGRAM ARGUMENT...
against_release() {
    versus "$1" "${runs:-3}" "$2" "$3 ${*:4}" "$3-1.0 ${*:4}"
}

# command_against_release ARGUMENT...
command_against_release() {
    against_release "\`$*\`" /dev/null matchstick "$@"
}

release_counts() {
    local kernel times
    far_queries 100000 31 | cut -d' ' -f1 >"$work/far"
    for kernel in $(kernels); do
        times=3
        [[ $kernel != portable ]] || times=1 # the release takes seconds over it
        runs=$times MATCHSTICK_KERNEL=$kernel against_release \
            "10^5 far terms mod 10^9+7, one thread, $kernel" \
            "$work/far" matchstick count - --mod 1e9+7 --threads 1
    done
    head -n 2000 "$work/far" >"$work/some"
    against_release "2,000 of them for \`A+B=C+D+E+F\`" "$work/some" \
        matchstick count - --mod 1e9+7 --threads 1 --pattern A+B=C+D+E+F
    against_release "5,000 far terms through the library, one a call" /dev/null lone_terms 5000
    command_against_release count 1e7..1e7+4
}

release_equations() {
    # Each run needs a new folder, which it names after its process.
    # shellcheck disable=SC2016 # for the inner shell to expand
    local pictures=(sh -c 'exec "$0" generate --count 400 --digits 1..2 --seed 1 --images "$1/$$"')
    command_against_release list 52 --pattern A+B+C=D+E --limit 5e7
    command_against_release sample 500 --count 1e5 --seed 1
    matchstick sample 500 --count 1e5 --seed 1 >"$work/equations"
    against_release "\`rank -\` of those" "$work/equations" matchstick rank -
    command_against_release generate --count 1e5 --digits 1..3 --seed 1
    timed "\`generate --images\`, 400 puzzles" 1 3 \
        -- /dev/null "${pictures[@]}" matchstick "$work" \
        -- /dev/null "${pictures[@]}" matchstick-1.0 "$work"
}

bench_release() {
    build_release
    release_counts
    release_equations
}
