gavel_add_layer(support
    SOURCES main.cpp scratchrepository.cpp suite.cpp
    PUBLIC gavel_model Qt6::Test)
