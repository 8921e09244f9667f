find_package(simdjson REQUIRED)

gavel_add_layer(store
    SOURCES
        audit.cpp bulkreader.cpp database.cpp entrycodec.cpp merging.cpp migrations.cpp parcelcheck.cpp store.cpp
    PUBLIC gavel_model
    PRIVATE Qt6::Sql simdjson::simdjson)
