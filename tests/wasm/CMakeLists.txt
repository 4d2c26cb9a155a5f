if(NOT MATCHSTICK_TESTS)
  return()
endif()
add_executable(wasm_driver driver.c)
target_link_libraries(wasm_driver PRIVATE matchstick::static)
# It stands where the real program would, so the same scripts can run it.
set_target_properties(wasm_driver PROPERTIES
  OUTPUT_NAME matchstick RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
