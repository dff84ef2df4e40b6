# Rearranges the installed files as Debian has them, before CPack makes them into packages.

set(games ${CPACK_TEMPORARY_DIRECTORY}/Unspecified/usr)
set(library ${CPACK_TEMPORARY_DIRECTORY}/library/usr)
set(runtime ${CPACK_TEMPORARY_DIRECTORY}/runtime/usr)

function(compress)
  execute_process(COMMAND gzip -9 -n ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(move file folder)
  get_filename_component(name ${file} NAME)
  file(MAKE_DIRECTORY ${folder})
  file(RENAME ${file} ${folder}/${name})
endfunction()

function(add_papers root package)
  set(folder ${root}/share/doc/${package})
  configure_file(${CPACK_RESOURCE_FILE_LICENSE} ${folder}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
  file(WRITE ${folder}/changelog "zedcade (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Zedcade ${CPACK_PACKAGE_VERSION}, as /usr/share/doc/zedcade/README.md describes it.

 -- ${CPACK_PACKAGE_CONTACT}  ${CPACK_ZEDCADE_DATE}
")
  compress(${folder}/changelog)
endfunction()

# CPack, asked for a library's dependencies, would add scripts where Debian wants a trigger.
function(describe_shared_library file)
  set(control ${CPACK_TOPLEVEL_DIRECTORY}/debian)
  set(major ${CPACK_PACKAGE_VERSION_MAJOR})
  file(WRITE ${control}/control "")
  file(WRITE ${control}/triggers "activate-noawait ldconfig\n")
  file(WRITE ${control}/shlibs
       "libsargon ${major} libsargon${major} (>= ${major}.${CPACK_PACKAGE_VERSION_MINOR})\n")
  execute_process(COMMAND dpkg-shlibdeps -O ${file} WORKING_DIRECTORY ${CPACK_TOPLEVEL_DIRECTORY}
                  OUTPUT_VARIABLE needs ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "^shlibs:Depends=|\n" "" needs "${needs}")
  set(CPACK_DEBIAN_RUNTIME_PACKAGE_SHLIBDEPS OFF PARENT_SCOPE)
  set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS "${needs}" PARENT_SCOPE)
  set(CPACK_DEBIAN_RUNTIME_PACKAGE_CONTROL_EXTRA ${control}/triggers ${control}/shlibs PARENT_SCOPE)
endfunction()

file(RENAME ${games}/share/zsh/site-functions ${games}/share/zsh/vendor-completions)
file(REMOVE ${games}/share/doc/zedcade/LICENSE)
file(GLOB manuals ${games}/share/man/man6/*.6)
compress(${manuals})

# Games belong in /usr/games. Links keep them where scripts have them, and on root's PATH.
foreach(program zedcade sargon)
  move(${games}/bin/${program} ${games}/games)
  file(CREATE_LINK ../games/${program} ${games}/bin/${program} SYMBOLIC)
endforeach()

file(GLOB_RECURSE shared RELATIVE ${library} ${library}/libsargon.so.*)
foreach(file IN LISTS shared)
  get_filename_component(folder ${file} DIRECTORY)
  move(${library}/${file} ${runtime}/${folder})
endforeach()
list(GET shared 0 file)
describe_shared_library(${runtime}/${file})

add_papers(${games} ${CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME})
add_papers(${library} ${CPACK_DEBIAN_LIBRARY_PACKAGE_NAME})
add_papers(${runtime} ${CPACK_DEBIAN_RUNTIME_PACKAGE_NAME})

# Folders and files made here have the umask's permissions.
execute_process(COMMAND chmod -R u+rw,go+rX,go-w ${games} ${library} ${runtime}
                COMMAND_ERROR_IS_FATAL ANY)
