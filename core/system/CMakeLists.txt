find_package(Qt6Keychain REQUIRED)

gavel_add_layer(system
    SOURCES
        confinement.cpp coprocess.cpp editableinstall.cpp files.cpp http.cpp outline.cpp process.cpp scratchfolder.cpp
        secrets.cpp sshsigning.cpp
        # All that depends on the operating system. A port implements the same headers in a folder of its own.
        linux/descriptor.cpp linux/filelock.cpp linux/host.cpp linux/pathstate.cpp linux/sandbox.cpp linux/signals.cpp
        linux/socket.cpp linux/terminal.cpp
    PUBLIC gavel_model
    PRIVATE Qt6::Network qt6keychain)
