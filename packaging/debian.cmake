# Rearranges the installed files as Debian has them, before CPack makes them a .deb.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/zedcade/LICENSE ${share}/doc/zedcade/copyright)
file(GLOB manuals ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9 -n ${manuals} COMMAND_ERROR_IS_FATAL ANY)
