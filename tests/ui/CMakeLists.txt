find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Sql Widgets)

gavel_add_test(ui PARTS 4
    SOURCES
        difftest.cpp diffviewtest.cpp disputespagetest.cpp driver.cpp exchangetest.cpp forgetest.cpp gatetest.cpp germantest.cpp
        highlightertest.cpp historytest.cpp hubtest.cpp inspection.cpp intaketest.cpp keystest.cpp largepagestest.cpp
        leadsdaytest.cpp looktest.cpp looptest.cpp main.cpp mainjobtest.cpp matrixpagetest.cpp menderpagetest.cpp
        ownreadingtest.cpp paneltest.cpp reportstest.cpp sample.cpp shelltest.cpp specialists.cpp systemschemetest.cpp
        tour.cpp tourtest.cpp triagedesk.cpp triagepagetest.cpp validationtest.cpp walkthroughtest.cpp
        windowtest.cpp
    LIBRARIES gavel_ui Qt6::DBus Qt6::Sql
    PRECOMPILE <QtWidgets/QApplication> <QtWidgets/QListView> <QtWidgets/QPushButton>)
add_dependencies(test_ui gavel gavel-desktop gavel-highlight)

# The test also pictures its dialogs, which the manual does not show.
set(pictures ${CMAKE_CURRENT_BINARY_DIR}/pictures)
add_custom_target(screenshots
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${pictures}
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen GAVEL_SCREENSHOTS=${pictures}
        $<TARGET_FILE:test_ui> WalkthroughTest
    COMMAND ${CMAKE_COMMAND} -E chdir ${pictures}
        ${CMAKE_COMMAND} -E copy findings.png matrix.png disputes.png mender.png ${PROJECT_SOURCE_DIR}/docs/images
    DEPENDS test_ui
    USES_TERMINAL)
