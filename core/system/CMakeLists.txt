gavel_add_layer(system
    SOURCES editableinstall.cpp files.cpp outline.cpp process.cpp sandbox.cpp
    PUBLIC gavel_model)
