find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql)
find_package(tl-expected REQUIRED)

# Lowest layer first. A layer may link only those above it in this list, and no adapter links another.
add_subdirectory(model)
add_subdirectory(rules)
add_subdirectory(evidence)
add_subdirectory(system)
add_subdirectory(formats)
add_subdirectory(agents)
add_subdirectory(git)
add_subdirectory(store)
add_subdirectory(workflow)
