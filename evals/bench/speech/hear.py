"""Speak sentences into a simulated room, and print what Whisper hears.

Each line in is {"text", "voice", "seed", "model", "prompt"?}; each line out is the transcript as JSON. The first
argument is the folder that test/provision/speech.sh fills.
"""

import json
import sys
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from faster_whisper import WhisperModel
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy.signal import fftconvolve, lfilter, resample_poly

FOLDER = Path(sys.argv[1])
RATE = 16_000


@cache
def voice_named(name: str) -> PiperVoice:
    # One thread, because several spin while they wait for each other on a busy machine.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = FOLDER / name / f"{name}.onnx"
    config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_text()))
    return PiperVoice(config=config, session=onnxruntime.InferenceSession(model, options))


@cache
def whisper(size: str) -> WhisperModel:
    return WhisperModel(str(FOLDER / f"whisper-{size}"), compute_type="int8", cpu_threads=1)


def with_echo(sound: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """A room's echo dies away by 60 dB in 0.2 to 0.5 s, and is 3 to 9 dB below the direct sound."""
    length = int(random.uniform(0.2, 0.5) * RATE)
    room = random.standard_normal(length) * np.logspace(0, -3, length)
    room *= 10 ** (-random.uniform(3, 9) / 20) / np.linalg.norm(room)
    room[0] = 1
    return fftconvolve(sound, room)


def with_noise(sound: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """A hum like a fan's, 10 to 20 dB below the speech, with a pause before and after."""
    padded = np.pad(sound, RATE // 4)
    noise = lfilter([1], [1, -0.9], random.standard_normal(len(padded)))
    return padded + noise * sound.std() / noise.std() * 10 ** (-random.uniform(10, 20) / 20)


@lru_cache(maxsize=1)
def spoken(text: str, voice: str, seed: int) -> np.ndarray:
    random = np.random.default_rng(seed)
    speaker = voice_named(voice)
    chunks = speaker.synthesize(text, SynthesisConfig(length_scale=random.uniform(0.85, 1.15)))
    clean = resample_poly(
        np.concatenate([chunk.audio_float_array for chunk in chunks]), RATE, speaker.config.sample_rate
    )
    sound = with_noise(with_echo(clean, random), random)
    return (0.7 * sound / np.abs(sound).max()).astype(np.float32)


for line in sys.stdin:
    job = json.loads(line)
    # A beam of one is what the Whisper add-on takes on a small board.
    segments, _ = whisper(job["model"]).transcribe(
        spoken(job["text"], job["voice"], job["seed"]),
        language="en",
        beam_size=1,
        temperature=0,
        max_new_tokens=64,
        initial_prompt=job.get("prompt"),
    )
    print(json.dumps(" ".join(segment.text.strip() for segment in segments)), flush=True)
