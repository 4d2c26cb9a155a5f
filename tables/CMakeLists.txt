# Text and the contest's cases need only the core, so that matchstick-contest can link them alone.
add_library(matchstick_input STATIC input.c contest.c)
target_include_directories(matchstick_input PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app)

require_library(CSV csv.h csv libcsv-dev)
require_library(JANSSON jansson.h jansson libjansson-dev)
sources_in(table_sources .)
list(FILTER table_sources EXCLUDE REGEX "/(input|contest).c$")
add_library(matchstick_tables STATIC ${table_sources})
target_link_libraries(matchstick_tables PUBLIC matchstick_input matchstick_static CSV::CSV
  JANSSON::JANSSON)
target_link_libraries(matchstick_input INTERFACE $<TARGET_NAME_IF_EXISTS:matchstick_cli>)
