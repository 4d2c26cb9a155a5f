# shellcheck shell=bash
# Holds the page's module to the native program at each limit that docs/page.md states, and just past
# it: bash limits.sh NATIVE_BUILD_FOLDER [slow]
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/../app/checks.sh"

page() {
    node "$root/tests/wasm/page.mjs" "$build-wasm/page.wasm" "$@" language=en
}
# counts_alike N [NAME=VALUE]...
counts_alike() {
    local options=("${@:2}")
    agree "page count n=${*@Q}" "matchstick count $1 ${options[*]/#/--}"
}

if [[ ${2-} == slow ]]; then
    counts_alike 1e8
    counts_alike 1e8-5..1e8
    counts_alike 2e6..2e6+330
    counts_alike 100000 base=16 pattern=A+B+C=D
    exit
fi

# From about 1.66e7, a product of two sizes passes 32 bits.
counts_alike 1.7e7
counts_alike 10^1000 mod=2^64-59
counts_alike 10^1000-999..10^1000 mod=1e9+7
refuses count.exact-too-far page count n=1e8+1
refuses count.too-far page count n=10^1000+1 mod=7

counts_alike 100000 base=3
counts_alike 100000 base=16 pattern=A+B+C=D mod=2^64-59
refuses needs-flint page count n=100001 base=3

counts_alike 0..36800
counts_alike 1..5e6 mod=1e11
refuses 'too-many-counts","values":["100"' page count n=0..37000
refuses too-many-counts page count n=1e8-6..1e8

agree "page equations n=10000 skip=10^1400 limit=3 | jq -r '.equations[].text'" \
    'matchstick list 10000 --skip 10^1400 --limit 3'
agree "page equations n=10000 seed=2^40 limit=3 | jq -r '.equations[].text'" \
    'matchstick sample 10000 --seed 2^40 --count 3'
agree "page walk n=10000 | jq -r '.steps[0].ways, .steps[-1].ways'" 'matchstick count 10000 && echo 1'
refuses number.bounds page equations n=10001

longest=111111111111111111111111111111-10=111111111111111111111111111101
agree "page play puzzle=$longest add=10 | jq .answers" "matchstick solve $longest --add 10 | wc -l"
refuses too-long page play puzzle=1$longest add=10
refuses too-many-matches page play puzzle=$longest add=11
refuses hopeless page play move=10 \
    puzzle=123456789012345678901+12345678901234567890=135802467913580246791
