no_systemd: "I cannot switch this computer off. Everything is saved, so please switch it off yourself."
no_answer: "The computer did not answer when I asked it to switch off. Everything is saved."
refused: "I am not allowed to switch this computer off. Everything is saved. Running the Pi set-up script again gives me permission."
