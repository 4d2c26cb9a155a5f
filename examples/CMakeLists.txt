set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(hdu5456 hdu5456.c)

foreach(name count list solve)
  add_executable(example_${name} ${name}.c)
  target_link_libraries(example_${name} PRIVATE matchstick::matchstick)
endforeach()
