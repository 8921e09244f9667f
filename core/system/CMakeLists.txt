find_package(Qt6Keychain REQUIRED)

gavel_add_layer(system
    SOURCES
        coprocess.cpp editableinstall.cpp filelock.cpp files.cpp http.cpp outline.cpp pathstate.cpp process.cpp
        sandbox.cpp scratchfolder.cpp secrets.cpp sshsigning.cpp
    PUBLIC gavel_model
    PRIVATE Qt6::Network qt6keychain)
