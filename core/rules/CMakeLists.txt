gavel_add_layer(rules
    SOURCES severity.cpp
    PUBLIC gavel_model)
