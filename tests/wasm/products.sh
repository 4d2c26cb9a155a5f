# shellcheck shell=bash
# No source of the wasm32 build has a product that products.query finds:
# bash products.sh WASM_BUILD_FOLDER
# shellcheck source=tests/app/checks.sh
. "$(dirname "$0")/../app/checks.sh"

# found ARGUMENT...: the places, and any error.
found() {
    clang-query -f "$root/tests/wasm/products.query" "$@" 2>&1 |
        grep -oP '^\S+(?=:\d+: note: "root" binds)|.*error.*' | sort -u | paste -sd' '
}

mapfile -t sources < <(jq -r '.[].file' "$build/compile_commands.json")
same 'no product may wrap' "found: $(found -p "$build" "${sources[@]}")" 'found: '

cat >planted.c <<'END'
unsigned long share(unsigned long a, unsigned long b) { return (a * b + b - 1) / 7; }
double area(unsigned long a, unsigned long b) { return a * b; }
unsigned long mended(unsigned long a, unsigned long b) { return (unsigned long long)a * b / 7; }
END
same 'planted products' "$(found planted.c -- --target=wasm32)" "$PWD/planted.c:1 $PWD/planted.c:2"
