gavel_add_layer(git
    SOURCES
        branches.cpp checkoutform.cpp commits.cpp diff.cpp filesnapshots.cpp gittree.cpp journal.cpp logbranch.cpp
        packs.cpp patchcommits.cpp patchfile.cpp patching.cpp remotes.cpp repository.cpp scratchcopy.cpp snapshots.cpp
        treeedits.cpp treefacts.cpp treewriting.cpp
    PUBLIC gavel_system)
