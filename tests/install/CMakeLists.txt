foreach(name IN ITEMS packages desktop_entry from_clone from_archive)
  add_test(NAME install_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(install_${name} PROPERTIES LABELS system TIMEOUT 1800 SKIP_RETURN_CODE 77)
endforeach()
