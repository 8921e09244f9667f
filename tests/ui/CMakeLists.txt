find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Sql Widgets)

gavel_add_test(ui
    SOURCES
        difftest.cpp diffviewtest.cpp disputespagetest.cpp driver.cpp gatetest.cpp highlightertest.cpp historytest.cpp
        inspection.cpp intaketest.cpp largepagestest.cpp leadsdaytest.cpp looktest.cpp looptest.cpp main.cpp
        mainjobtest.cpp matrixpagetest.cpp menderpagetest.cpp ownreadingtest.cpp paneltest.cpp reportstest.cpp
        sample.cpp specialists.cpp systemschemetest.cpp tourtest.cpp validationtest.cpp windowtest.cpp
    LIBRARIES gavel_ui Qt6::DBus Qt6::Sql
    PRECOMPILE <QtWidgets/QApplication> <QtWidgets/QListView> <QtWidgets/QPushButton>)
add_dependencies(test_ui gavel-highlight)
