# How Z80 libraries, programs and their files are declared. SDCC runs from custom commands in the
# native build, so one build tree serves for all, and nothing here is part of the target `all`.

# Plain names, found when the build runs: configuring needs none of them.
set(ZEDCADE_SDCC_FLAGS -mz80 --std-c11 --Werror --debug
    -I${PROJECT_SOURCE_DIR}/src -I${ZEDCADE_GENERATED})

# For the few files where the time goes. It makes them several times slower to compile.
set(ZEDCADE_SDCC_HOT_FLAGS --opt-code-speed --max-allocs-per-node 25000)
set(ZEDCADE_SDCC_HOT_FILES "src/games/sargon/compact")

set(ZEDCADE_Z80_IMAGES ${PROJECT_BINARY_DIR}/z80)
set(ZEDCADE_Z80_LINKED ${PROJECT_BINARY_DIR}/z80-linked)
file(MAKE_DIRECTORY ${ZEDCADE_Z80_IMAGES} ${ZEDCADE_Z80_LINKED})

include(${CMAKE_CURRENT_LIST_DIR}/CheckCompiler.cmake)
zedcade_check_compiler(check_sdcc z80 sdcc)

set(z80_tools ${PROJECT_SOURCE_DIR}/tools/z80)
add_library(z80_linked STATIC EXCLUDE_FROM_ALL ${z80_tools}/linked.c ${z80_tools}/formats.c)
target_include_directories(z80_linked PUBLIC ${PROJECT_SOURCE_DIR}/tools)

# z80_tool(NAME [file...]): a program of tools/z80, which runs during the build.
function(z80_tool name)
  list(TRANSFORM ARGN PREPEND ${z80_tools}/)
  add_executable(${name} EXCLUDE_FROM_ALL ${z80_tools}/${name}.c ${ARGN})
  target_link_libraries(${name} PRIVATE z80_linked)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${ZEDCADE_Z80_LINKED})
endfunction()
z80_tool(z80image)

# Compiles or assembles each source for OWNER, and lists the objects in the variable named.
function(z80_compile objects_variable owner)
  set(objects)
  get_filename_component(screen_folder "${the_SCREEN}" DIRECTORY) # .incbin has no search path
  file(MAKE_DIRECTORY ${ZEDCADE_Z80_LINKED}/${owner})
  foreach(source IN LISTS ARGN)
    get_filename_component(source ${source} ABSOLUTE)
    get_filename_component(name ${source} NAME_WE)
    file(RELATIVE_PATH shown ${PROJECT_SOURCE_DIR} ${source})
    set(stem ${ZEDCADE_Z80_LINKED}/${owner}/${name})
    if(${stem}.rel IN_LIST objects) # two folders may each have a file of this name
      string(APPEND stem _2)
    endif()
    if(source MATCHES "\\.s$")
      add_custom_command(OUTPUT ${stem}.rel DEPENDS ${source} ${the_SCREEN} VERBATIM
                         COMMENT "Assembling ${shown}"
                         COMMAND sdasz80 -g -o ${stem}.rel ${source}
                         WORKING_DIRECTORY ${screen_folder})
    else()
      set(flags ${ZEDCADE_SDCC_FLAGS})
      if(shown MATCHES "${ZEDCADE_SDCC_HOT_FILES}")
        list(APPEND flags ${ZEDCADE_SDCC_HOT_FLAGS})
      endif()
      add_custom_command(OUTPUT ${stem}.rel DEPENDS ${source} DEPFILE ${stem}.d VERBATIM
                         COMMENT "Compiling ${shown} for the Z80"
                         COMMAND sdcc ${flags} -Wp-MMD,${stem}.d,-MT,${stem}.rel
                                 -c ${source} -o ${stem}.rel)
    endif()
    list(APPEND objects ${stem}.rel)
  endforeach()
  set(${objects_variable} ${objects} PARENT_SCOPE)
endfunction()

# z80_library(NAME SOURCE...): the target z80_lib_NAME. A program takes only the objects it uses.
function(z80_library name)
  z80_compile(objects lib_${name} ${ARGN})
  set(library ${ZEDCADE_Z80_LINKED}/${name}.lib)
  add_custom_command(OUTPUT ${library} DEPENDS ${objects} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E rm -f ${library}
                     COMMAND sdar rcs ${library} ${objects})
  add_custom_target(z80_lib_${name} DEPENDS ${library})
  add_dependencies(z80_lib_${name} check_sdcc)
  if(TARGET art)
    add_dependencies(z80_lib_${name} art)
  endif()
endfunction()

# z80_program(NAME MEMORY first end STACK bytes SOURCES start.s... [LIBRARIES name...]
#             [FILES file...] [SCREEN file]): the target z80_NAME.
# It links NAME.ihx, and writes each file in the format that its extension names, which fails if the
# program and that much stack do not fit the memory. The tests watch that the stack stays within what
# is said here.
# SCREEN is a Spectrum picture, which a snapshot opens on and an assembly source may include.
function(z80_program name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "STACK;SCREEN" "MEMORY;SOURCES;LIBRARIES;FILES")
  list(GET the_MEMORY 0 origin)
  list(GET the_MEMORY 1 stack_top)
  set(stem ${ZEDCADE_Z80_LINKED}/${name})
  file(CONFIGURE OUTPUT ${stem}/layout.s
       CONTENT "stack_top == ${stack_top}\nstack_reserve == ${the_STACK}\n")
  z80_compile(objects ${name} ${PROJECT_SOURCE_DIR}/src/hosts/z80/runtime.s ${the_SOURCES}
              ${stem}/layout.s)
  foreach(library IN LISTS the_LIBRARIES)
    list(APPEND objects ${ZEDCADE_Z80_LINKED}/${library}.lib)
  endforeach()
  add_custom_command(OUTPUT ${stem}.ihx ${stem}.noi DEPENDS ${objects} VERBATIM
                     COMMENT "Linking ${name} for the Z80"
                     COMMAND sdcc -mz80 --no-std-crt0 --code-loc ${origin} --data-loc 0
                             -o ${stem}.ihx ${objects})

  foreach(file IN LISTS the_FILES)
    get_filename_component(title ${file} NAME_WE)
    string(REGEX MATCH "[a-z]+$" format ${file})
    add_custom_command(OUTPUT ${file} DEPENDS ${stem}.ihx z80image VERBATIM
                       COMMAND z80image ${format} ${stem} ${title} ${file} ${the_SCREEN})
  endforeach()

  add_custom_target(z80_${name} DEPENDS ${stem}.ihx ${the_FILES})
  add_dependencies(z80_${name} check_sdcc)
  if(TARGET art)
    add_dependencies(z80_${name} art)
  endif()
  foreach(library IN LISTS the_LIBRARIES)
    add_dependencies(z80_${name} z80_lib_${library})
  endforeach()
endfunction()
