# How libraries, programs and tests are declared.

# zedcade_library(NAME [LIBRARY...]): a static library of the C files in the current folder.
function(zedcade_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# zedcade_program(NAME [LIBRARY...]): the same for a program, which lands in the build folder.
function(zedcade_program name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# Adds every subfolder that has a CMakeLists.txt.
function(zedcade_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# zedcade_test(NAME [LIBRARY...]): the cmocka program NAME_test.c. The label "unit" puts it in the
# sanitized run too, which builds only the target `unit_tests`.
function(zedcade_test name)
  add_executable(${name}_test ${name}_test.c)
  target_link_libraries(${name}_test PRIVATE ${ARGN} test_support)
  add_dependencies(unit_tests ${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 600)
endfunction()

# zedcade_lengthy(TEST...): unit tests that `make check` skips. They start early, so that no core
# idles at the end.
function(zedcade_lengthy)
  set_tests_properties(${ARGN} PROPERTIES LABELS "unit;lengthy" COST 30)
endfunction()

# zedcade_exhaustive(TEST...): lengthy tests that take many minutes in the full run.
function(zedcade_exhaustive)
  zedcade_lengthy(${ARGN})
  set_tests_properties(${ARGN} PROPERTIES TIMEOUT 7200)
endfunction()
