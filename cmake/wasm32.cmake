# The toolchain for WebAssembly: clang, lld and wasi-libc, as Debian installs them.
#
#     cmake -S . -B build-wasm --toolchain cmake/wasm32.cmake \
#         -DCMAKE_PREFIX_PATH="$(scripts/build-wasm-libraries)"
#
# A module without a main function also needs the link option -mexec-model=reactor.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(MATCHSTICK_FLINT OFF CACHE BOOL "FLINT does not build for WebAssembly")

# Without -nostdlibinc, clang would also search the machine's own /usr/include.
set(CMAKE_C_FLAGS_INIT
  "-nostdlibinc -isystem /usr/include/wasm32-wasi -ftls-model=local-exec -mbulk-memory -msimd128")
# With the stack at the bottom of memory, an overflow traps and cannot overwrite data.
set(CMAKE_EXE_LINKER_FLAGS_INIT
  "-Wl,--stack-first,-z,stack-size=1048576 -Wno-unused-command-line-argument")
# GMP calls raise.
set(CMAKE_C_STANDARD_LIBRARIES_INIT -lwasi-emulated-signal)
