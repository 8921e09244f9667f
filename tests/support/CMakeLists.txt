gavel_add_layer(support
    SOURCES
        gatemodel.cpp loopbackserver.cpp main.cpp mockforge.cpp mockgithub.cpp mockgitlab.cpp oversized.cpp postgres.cpp
        scratchrepository.cpp scriptedbench.cpp suite.cpp
    PUBLIC gavel_model Qt6::Test
    PRIVATE Qt6::Network)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # a program may bring its own
target_compile_definitions(gavel_support PRIVATE GAVEL_SANITIZE="${GAVEL_SANITIZE}")
