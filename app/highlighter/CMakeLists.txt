# Debian 12 has Qt 6 but only the Qt 5 build of KSyntaxHighlighting, so this directory finds its own Qt.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(highlighting KF6::SyntaxHighlighting)
else()
    find_package(KF5SyntaxHighlighting REQUIRED)
    set(highlighting KF5::SyntaxHighlighting)
endif()

add_executable(gavel-highlight main.cpp)
target_include_directories(gavel-highlight PRIVATE ${PROJECT_SOURCE_DIR}/ui/diff)
target_link_libraries(gavel-highlight PRIVATE ${highlighting})
gavel_configure(gavel-highlight)
