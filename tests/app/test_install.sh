# shellcheck shell=bash
# The installed product, from a prefix that has been moved.
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/checks.sh"

succeeds cmake --install "$build" --prefix "$PWD/first"
mv first prefix
libraries=$(dirname "$(find "$PWD/prefix" -name libmatchstick.a)")

prints 38 prefix/bin/matchstick count 20
echo 1 20 100 | prints 'Case #1: 38' prefix/bin/matchstick-contest
if [[ -e $build/matchstick-painter.so ]]; then
    succeeds prefix/bin/matchstick draw 1=1 -o picture.png
    rm "$libraries/matchstick/matchstick-painter.so"
fi
refuses cairo prefix/bin/matchstick draw 1=1 -o picture.png
same 'the contest links libc alone' "$(readelf -d prefix/bin/matchstick-contest | grep NEEDED | grep -cvE 'libc\.|libpthread|ld-linux')" 0

symbols() {
    nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | sort
}
same 'the shared library exports the header' "$(symbols -D "$libraries/libmatchstick.so")" \
    "$(grep ^MS_API prefix/include/matchstick.h | grep -oE 'ms_[a-z_]+\(' | tr -d '(' | sort)"
same 'the static library keeps to its prefix' "$(symbols "$libraries/libmatchstick.a" | grep -v '^ms_')" ''

read -ra flags < <(PKG_CONFIG_PATH=$libraries/pkgconfig:${PKG_CONFIG_PATH-} pkg-config --cflags --libs matchstick)
succeeds cc -std=c11 "$root/examples/list.c" "${flags[@]}" -Wl,--allow-shlib-undefined -o list
prints '0+1=1 1+0=1' env LD_LIBRARY_PATH="$libraries" ./list
prints 190492877 python3 "$root/examples/count.py" "$libraries/libmatchstick.so.1"

mapfile -t dependencies < <(sed -nE 's/^((FLINT|GMP)_(LIBRARY|INCLUDE_DIR):.*)/-D\1/p' "$build/CMakeCache.txt")
succeeds cmake -S "$root/tests/consumer" -B consumer -DCMAKE_PREFIX_PATH="$PWD/prefix" "${dependencies[@]}"
succeeds cmake --build consumer
prints '0+1=1 1+0=1' consumer/with_shared
prints '0+1=1 1+0=1' consumer/with_static

for program in matchstick matchstick-contest; do
    prints 1 grep -c '^\.TH' "prefix/share/man/man1/$program.1"
    prints "#compdef $program" head -n 1 "prefix/share/zsh/site-functions/_$program"
done
complete_line() {
    bash -c '. "prefix/share/bash-completion/completions/$1"; COMP_WORDS=("$@"); "_$1" "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"' _ "$@"
}
prints 'selftest sample solve' complete_line matchstick s
prints '--mod --method' complete_line matchstick count 5 --m
prints 'text json gp oeis c' complete_line matchstick formula --format ''
prints '--strict' complete_line matchstick-contest --s
