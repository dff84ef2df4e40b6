# Included while installing, since only then is the prefix known.

# Puts PROGRAM's whole path in the installed ENTRY, which was copied from SOURCE: a desktop's PATH
# need not be the shell's. Both may be relative to the prefix.
function(complete_desktop_entry source entry program)
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  get_filename_component(entry "${entry}" ABSOLUTE BASE_DIR "${prefix}")
  get_filename_component(program "${program}" ABSOLUTE BASE_DIR "${prefix}")

  # A value's backslashes are read once as the file's own, and again within the quotes.
  if(program MATCHES "[^-+,./0-9:@A-Z_a-z]")
    string(REGEX REPLACE "([\"`$\\\\])" "\\\\\\1" program "${program}")
    string(REPLACE "\\" "\\\\" program "\"${program}\"")
    string(REPLACE "%" "%%" program "${program}")
  endif()

  file(READ "${source}" text)
  string(REPLACE "\nExec=zedcade " "\nExec=${program} " text "${text}")
  file(WRITE "$ENV{DESTDIR}${entry}" "${text}")
endfunction()
