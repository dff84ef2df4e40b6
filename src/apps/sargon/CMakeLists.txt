# All but main() is a library, for the unit tests and the fuzzers.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(sargon_commands STATIC ${sources})
target_link_libraries(sargon_commands PUBLIC system analysis notation app_common)

add_executable(sargon main.c)
target_link_libraries(sargon PRIVATE sargon_commands)
set_target_properties(sargon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
