gavel_add_layer(git
    SOURCES branches.cpp diff.cpp gittree.cpp patching.cpp repository.cpp scratchcopy.cpp snapshots.cpp
    PUBLIC gavel_system)
