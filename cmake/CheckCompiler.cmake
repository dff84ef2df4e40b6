# Names what is wrong with a compiler that only the images or the page need. Configuring warns of
# it, and goes on. Building runs this file as a script, which fails; so a compiler that has been
# mended or spoiled since is judged as it is now.

# Sets the variable to why COMPILER cannot build for KIND, z80 or wasm32; or to nothing.
function(compiler_fault variable kind compiler)
  set(fault "")
  if(kind STREQUAL "z80")
    execute_process(COMMAND ${compiler} --version OUTPUT_VARIABLE said ERROR_VARIABLE said)
    string(REGEX MATCH " ([0-9]+\\.[0-9]+\\.[0-9]+)" version "${said}")
    # Earlier ones pass arguments on the stack, where the assembly files do not look for them.
    if(NOT version)
      set(fault "The 8-bit images need SDCC 4.2 or later, and '${compiler}' does not run.")
    elseif(CMAKE_MATCH_1 VERSION_LESS 4.2)
      set(fault "The 8-bit images need SDCC 4.2 or later, and this is ${CMAKE_MATCH_1}.")
    endif()
  else()
    execute_process(COMMAND ${compiler} --print-targets OUTPUT_VARIABLE said ERROR_QUIET)
    if(NOT said MATCHES "wasm32")
      set(fault "The page needs a clang with the wasm32 target, and ${compiler} lists none.")
    endif()
  endif()
  set(${variable} "${fault}" PARENT_SCOPE)
endfunction()

# The target NAME, for whatever the compiler builds to depend on. One that is not installed draws
# no warning, since playing does not need it.
function(zedcade_check_compiler name kind compiler)
  find_program(${name}_PATH ${compiler})
  if(EXISTS "${${name}_PATH}")
    compiler_fault(fault ${kind} ${compiler})
    if(fault)
      message(WARNING " ${fault}")
    endif()
  endif()
  add_custom_target(${name} VERBATIM COMMENT "Checking ${compiler}"
                    COMMAND ${CMAKE_COMMAND} -DKIND=${kind} -DCOMPILER=${compiler}
                            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  cmake_minimum_required(VERSION 3.20)
  compiler_fault(fault ${KIND} ${COMPILER})
  if(fault)
    message(FATAL_ERROR " ${fault}") # the space keeps it on one line
  endif()
endif()
