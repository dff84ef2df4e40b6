# These need the target `web`, which is no part of `all`.
foreach(name IN ITEMS accessibility chess_files controls games keeping links page partner solved today)
    foreach(browser IN ITEMS web firefox)
        add_test(NAME ${browser}_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js)
        set_tests_properties(${browser}_${name} PROPERTIES LABELS system TIMEOUT 900 SKIP_RETURN_CODE 77
            ENVIRONMENT "ZEDCADE_BUILD=${PROJECT_BINARY_DIR};ZEDCADE_BROWSER=${browser}")
    endforeach()
endforeach()

add_test(NAME web_app COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/app.test.js)
set_tests_properties(web_app PROPERTIES LABELS system TIMEOUT 900
    ENVIRONMENT ZEDCADE_BUILD=${PROJECT_BINARY_DIR})

# A new build knows no times yet. The slowest should start first, so that no core idles at the end.
set_tests_properties(web_accessibility web_today web_keeping PROPERTIES COST 50)
