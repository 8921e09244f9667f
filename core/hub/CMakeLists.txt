gavel_add_layer(hub
    SOURCES
        address.cpp administration.cpp cargo.cpp connection.cpp hubledger.cpp watchdog.cpp
    PUBLIC gavel_model
    PRIVATE gavel_system Qt6::Network Qt6::Sql)

file(GLOB schema_files CONFIGURE_DEPENDS schema/*.sql)
qt_add_resources(gavel_hub schema PREFIX /hub BASE schema FILES ${schema_files})
