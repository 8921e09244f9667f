gavel_add_layer(git
    SOURCES
        branches.cpp checkoutform.cpp commits.cpp diff.cpp filesnapshots.cpp gittree.cpp ignorerules.cpp journal.cpp
        logbranch.cpp objectcache.cpp objectreader.cpp packs.cpp patchcommits.cpp patchfile.cpp patching.cpp remotes.cpp
        repository.cpp scratchcopy.cpp snapshots.cpp sweeping.cpp treeedits.cpp treefacts.cpp
    PUBLIC gavel_system)
