# Builds the catalogues into gavel_workflow. The .ts files go in too: the phrasebook needs their English side.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

set(sources ${CMAKE_CURRENT_LIST_DIR}/gavel_en.ts ${CMAKE_CURRENT_LIST_DIR}/gavel_de.ts)
set(catalogues)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent -nounfinished ${source} -qm ${catalogue}
        DEPENDS ${source})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(gavel_workflow translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
qt_add_resources(gavel_workflow phrases PREFIX /translations BASE ${CMAKE_CURRENT_LIST_DIR} FILES ${sources})

foreach(action check update)
    add_custom_target(${action}-catalogues
        COMMAND ${CMAKE_CURRENT_LIST_DIR}/catalogues ${action} --lupdate $<TARGET_FILE:Qt6::lupdate>
        VERBATIM)
endforeach()
