add_subdirectory(${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets)
zedcade_library(machine)
add_dependencies(machine art)
