gavel_add_test(agents
    SOURCES answertest.cpp apiprovidertest.cpp httptest.cpp
    LIBRARIES gavel_agents gavel_system Qt6::Network)
