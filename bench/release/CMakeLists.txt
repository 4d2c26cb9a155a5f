# A project of its own, which bench/release.sh configures: release 1.0 from the source in RELEASE,
# and a caller of its library.
cmake_minimum_required(VERSION 3.21)
project(release LANGUAGES C)

set(CMAKE_BUILD_TYPE Release)
set(MATCHSTICK_PROGRAMS ON CACHE BOOL "")
add_subdirectory(${RELEASE} programs)

add_executable(lone_terms ../lone_terms.c)
target_link_libraries(lone_terms PRIVATE matchstick::static)
