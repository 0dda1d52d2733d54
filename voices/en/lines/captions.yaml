said: "Narrator: {text}"
heard: "Heard: {text}"
unsure: "Heard, not sure: {text}"
