gavel_add_layer(model
    SOURCES
        calibration.cpp calibrationwords.cpp change.cpp cyclereport.cpp english.cpp hub.cpp id.cpp labels.cpp
        midsentence.cpp panel.cpp provider.cpp refusal.cpp review.cpp text.cpp usage.cpp
    PUBLIC Qt6::Core tl::expected)
