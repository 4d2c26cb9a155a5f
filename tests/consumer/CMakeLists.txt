# A user's project. It takes matchstick from an installation, or from MATCHSTICK_URL with git.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(MATCHSTICK_URL)
  include(FetchContent)
  FetchContent_Declare(matchstick GIT_REPOSITORY ${MATCHSTICK_URL} GIT_TAG main)
  FetchContent_MakeAvailable(matchstick)
else()
  find_package(matchstick 1 REQUIRED)
endif()

add_executable(with_shared ../../examples/list.c)
target_link_libraries(with_shared PRIVATE matchstick::matchstick)
add_executable(with_static ../../examples/list.c)
target_link_libraries(with_static PRIVATE matchstick::static)
