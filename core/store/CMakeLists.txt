find_package(simdjson REQUIRED)

gavel_add_layer(store
    SOURCES
        audit.cpp bulkreader.cpp bulkwriter.cpp database.cpp entrycodec.cpp merging.cpp migrations.cpp parcelcheck.cpp
        pruning.cpp store.cpp
    PUBLIC gavel_model
    PRIVATE Qt6::Sql simdjson::simdjson)
