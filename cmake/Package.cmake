# CPack's settings for the Debian packages and the source archive. packaging/ has the rest.

# The Debian packages take their maintainer and date from the last commit, if there is one.
set(maintainer "The Zedcade contributors <nobody@zedcade.example>")
string(TIMESTAMP CPACK_ZEDCADE_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)
if(EXISTS ${PROJECT_SOURCE_DIR}/.git)
  execute_process(COMMAND git log -1 "--format=%an <%ae>%n%aD"
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE commit
                  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(commit MATCHES "(.+)\n(.+)")
    set(maintainer "${CMAKE_MATCH_1}")
    set(CPACK_ZEDCADE_DATE "${CMAKE_MATCH_2}")
  endif()
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/generators.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION})

include(CPack)
