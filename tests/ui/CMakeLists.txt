find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

gavel_add_test(ui
    SOURCES
        main.cpp driver.cpp sample.cpp
        difftest.cpp highlightertest.cpp intaketest.cpp looktest.cpp mainjobtest.cpp paneltest.cpp windowtest.cpp
    LIBRARIES gavel_ui
    PRECOMPILE <QtWidgets/QApplication> <QtWidgets/QListView> <QtWidgets/QPushButton>)
add_dependencies(test_ui gavel-highlight)
