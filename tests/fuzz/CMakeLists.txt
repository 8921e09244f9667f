add_library(gavel_fuzz_targets STATIC
    citations.cpp ledger.cpp readers.cpp replies.cpp targets.cpp)
target_link_libraries(gavel_fuzz_targets
    PUBLIC gavel_model
    PRIVATE gavel_agents gavel_evidence gavel_forge gavel_formats gavel_git gavel_hub gavel_rules gavel_store gavel_system)
gavel_configure(gavel_fuzz_targets)
gavel_optimise_lightly(gavel_fuzz_targets)
gavel_share_headers(gavel_fuzz_targets)

# Other builds compile the entry points too, which keeps them in the compiler's and the linter's sight.
if(GAVEL_SANITIZE MATCHES "fuzzer")
    add_executable(fuzzer main.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
else()
    add_library(fuzzer OBJECT main.cpp)
endif()
target_link_libraries(fuzzer PRIVATE gavel_fuzz_targets)
gavel_configure(fuzzer)
