gavel_add_layer(agents
    SOURCES
        answer.cpp editabletree.cpp models.cpp prompt.cpp provider.cpp redact.cpp schema.cpp
        api/anthropic.cpp api/apiprovider.cpp api/endpoint.cpp api/failure.cpp api/openai.cpp api/promptcut.cpp
        api/servererror.cpp api/sse.cpp api/tools.cpp
        programs/adapter.cpp programs/claude.cpp programs/codex.cpp programs/disarm.cpp programs/gemini.cpp
        programs/programs.cpp
    PUBLIC gavel_model
    PRIVATE gavel_system)
